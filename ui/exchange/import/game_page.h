#pragma once

#include <QScrollArea>

#include <map>
#include <string>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace patrol {
struct ImportOptions;
}

namespace patrol::ui {

class Note;

/// What a game has in its code and not in its maps: speeds, sight, and whether routes loop.
class GamePage : public QScrollArea {
    Q_OBJECT

public:
    /// It edits the constants and the mode of `options`, which must outlive it.
    explicit GamePage(ImportOptions& options, QWidget* parent = nullptr);

    /// For further rows.
    QFormLayout& form() { return *m_form; }

Q_SIGNALS:
    void changed();

private:
    struct Row {
        QLineEdit* value = nullptr;
        QComboBox* unit = nullptr;
        Note* problem = nullptr;
    };

    void addScopeRow();
    void addModeRow();
    std::string scope() const;
    void showRow(const std::string& field);
    const Row& rowFor(const std::string& field);
    void readRow(const std::string& field);

    ImportOptions& m_options;
    QFormLayout* m_form;
    QComboBox* m_scope; ///< Whose constants the rows show.
    QComboBox* m_more;
    std::map<std::string, Row> m_rows;
};

} // namespace patrol::ui
