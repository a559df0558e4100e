// The Now bar's one button: what happens next, and its key.
#pragma once

#include <QAbstractButton>

namespace vedette::ui {

class Desk;

class NextButton : public QAbstractButton {
public:
    explicit NextButton(Desk& desk);

    /// Hidden while there are no words.
    void setWords(const QString& words, const QString& key);

private:
    void paintEvent(QPaintEvent* event) override;

    Desk& desk_;
    QString key_;
};

} // namespace vedette::ui
