// A button drawn as a key of the keyboard with a few words beside it.
#pragma once

#include <QAbstractButton>

namespace vedette::ui {

class Desk;

class KeyButton : public QAbstractButton {
public:
    enum class Place { Tab, NowBar };

    /// Without a key, it is drawn as a plain small button. The words are plain text.
    KeyButton(Desk& desk, Place place, QString key, const QString& words);

    void setWords(const QString& words);
    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    QFont wordsFont() const;
    int keyWidth() const;

    Desk& desk_;
    Place place_;
    QString key_;
    QString words_;
};

} // namespace vedette::ui
