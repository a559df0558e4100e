// The manual: its contents and a search beside the page.
#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QPushButton;
class QTextBrowser;
class QTreeWidget;

namespace vedette::ui {

class Desk;

class ManualWindow : public QDialog {
public:
    explicit ManualWindow(Desk& desk);

private:
    struct Place {
        QUrl address;
        int scrolled = 0;
    };

    void listContents();
    void follow(const QUrl& link);
    bool display(const QUrl& address);
    void goBack();
    void search();
    void markFound();

    Desk& desk_;
    QLineEdit* search_;
    QTreeWidget* contents_;
    QTextBrowser* page_;
    QPushButton* back_;
    QUrl shown_;
    QList<Place> earlier_;
};

} // namespace vedette::ui
