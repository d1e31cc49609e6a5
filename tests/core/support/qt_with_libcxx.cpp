// A Linux distribution's Qt has these only for libstdc++'s strings.
#include <QByteArray>

#include <string>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)
std::string QByteArray::toStdString() const
{
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}
#endif
