// The least that any Qt program does to be seen: one window with one word in it.
#include "tests/launch/first_frame.h"

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel window("Empty");
    window.resize(1366, 768);
    vedette::test::showFirstFrame(window);
}
