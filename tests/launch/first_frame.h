#pragma once

#include <QEvent>
#include <QEventLoop>
#include <QWidget>

#include <cstdio>

namespace vedette::test {

/// Shows the window, and prints a line once it has been painted.
inline void showFirstFrame(QWidget& window) {
    struct UntilPainted : QEventLoop {
        bool eventFilter(QObject*, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                quit();
            return false;
        }
    } loop;
    window.installEventFilter(&loop);
    window.show();
    loop.exec();
    std::puts("drawn");
    std::fflush(stdout);
}

} // namespace vedette::test
