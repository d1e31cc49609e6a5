#include "core/formats/files/files.h"

#include "core/base/limits.h"
#include "tests/core/formats/refusal.h"

#include <QTemporaryDir>
#include <QTest>

#include <memory>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace patrol;
using namespace patrol::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    bool onlyTheOldFileIsThere() const
    {
        return readFile(m_file) == "old" && std::distance(fs::directory_iterator(m_folder), {}) == 1;
    }

    std::unique_ptr<QTemporaryDir> m_temporary;
    fs::path m_folder;
    fs::path m_file;

private Q_SLOTS:
    void init()
    {
        m_temporary = std::make_unique<QTemporaryDir>();
        m_folder = m_temporary->path().toStdU16String();
        m_file = m_folder / pathFromUtf8("关卡 é.json");
        writeFile(m_file, "old");
    }

    void nothingChangesWithoutACommit()
    {
        AtomicFile(m_file, Replace::Anything).write("new");
        QVERIFY(onlyTheOldFileIsThere());
    }

    void anOutputOfNoKnownKindReplacesNothing()
    {
        QVERIFY(refusalOf([&] { writeFile(m_file, "new"); }).contains("was not replaced"));
        QVERIFY(refusalOf([&] { AtomicFile(m_file).commit(); }).contains("was not replaced"));
        QVERIFY(onlyTheOldFileIsThere());
    }

    void refusalsNameTheCause()
    {
        QVERIFY(refusalOf([&] { readFile(m_folder / "a"); }).endsWith("a: There is no such file."));
        QVERIFY(refusalOf([&] { writeFile(m_folder / "a/b", ""); }).contains("folder does not exist"));
        fs::resize_file(m_file, limits::fileBytes + 1);
        QVERIFY(refusalOf([&] { readFile(m_file); }).contains("limit of 128 MB"));
    }

    void linksAndPermissionsSurvive()
    {
#ifndef Q_OS_UNIX
        QSKIP("This needs Unix's links and permissions.");
#endif
        const auto permissions = fs::perms::owner_all | fs::perms::group_read;
        fs::permissions(m_file, permissions);
        fs::create_symlink(m_file.filename(), m_folder / "link");
        writeFile(m_folder / "link", "new", Replace::Anything);
        QVERIFY(fs::is_symlink(m_folder / "link"));
        QCOMPARE(readFile(m_file), "new");
        QVERIFY(fs::status(m_file).permissions() == permissions);
    }

    void folderIsNotAFile()
    {
        QVERIFY(refusalOf([&] { readFile(m_folder); }).contains("is a folder"));
        QVERIFY(refusalOf([&] { writeFile(m_folder, ""); }).contains("is a folder"));
    }

    void fullDeviceIsReported()
    {
        if (!fs::is_character_file("/dev/full"))
            QSKIP("There is no device that is always full.");
        QVERIFY(refusalOf([] { writeFile("/dev/full", "new"); }).contains("disk is full"));
    }

    void failedWriteLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{1000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString refusal = refusalOf([&] { writeFile(m_file, std::string(2000, 'a'), Replace::Anything); });
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(refusal.contains("cannot be written"));
        QVERIFY(onlyTheOldFileIsThere());
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }

    void readOnlyFileOrFolderIsLeftAlone()
    {
#ifdef Q_OS_UNIX
        // Nothing is read-only to root.
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534;
        for (const fs::path& readOnly : {m_file, m_folder}) {
            fs::permissions(m_folder, fs::perms::all);
            fs::permissions(m_file, fs::perms::all);
            fs::permissions(readOnly, fs::perms{0222}, fs::perm_options::remove);
            if (user == 0 && seteuid(nobody) != 0)
                QSKIP("There is no other user to be.");
            const QString refusal = refusalOf([&] { writeFile(m_file, "new"); });
            QCOMPARE(seteuid(user), 0);
            fs::permissions(m_folder, fs::perms::all);
            QVERIFY2(refusal.contains("read-only"), qPrintable(refusal));
            QVERIFY(onlyTheOldFileIsThere());
        }
#else
        QSKIP("This needs Unix's permissions.");
#endif
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
