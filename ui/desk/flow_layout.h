// Lays widgets out from left to right, and wraps them as a paragraph does its words.
#pragma once

#include <QLayout>

namespace vedette::ui {

class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    /// Takes out every widget, and deletes each once the present event is over.
    void clear();

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int place) const override { return items_.value(place); }
    QLayoutItem* takeAt(int place) override { return itemAt(place) ? items_.takeAt(place) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    int arrange(const QRect& area, bool move) const;

    QList<QLayoutItem*> items_;
};

} // namespace vedette::ui
