// Launches the window on the last game, as the program does. With "linger" it then plays on every tab and rests, and
// prints its peak memory in MB and the milliseconds of CPU that it used a second at rest.
#include "core/base/settings_file.h"
#include "tests/launch/first_frame.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFile>
#include <QTimer>

#include <ctime>

using namespace std::chrono_literals;
using namespace vedette::ui;

namespace {

void rest(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

// Linux alone says; elsewhere it is 0.
double peakMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    vedette::useSettingsFile();
    MainWindow window;
    window.resume();
    window.resize(1366, 768);
    vedette::test::showFirstFrame(window);
    if (!window.desk().game().isOpen())
        return 1;
    if (!QApplication::arguments().contains("linger"))
        return 0;

    for (const TabName tab : {TabName::Army, TabName::Terrain, TabName::Commanders, TabName::Log, TabName::Cards}) {
        window.desk().showTab(tab);
        for (int card = 0; card < 10; ++card) {
            window.desk().perform({"next"});
            rest(20ms);
        }
    }
    // Past the first backup.
    rest(4s);
    constexpr auto atRest = 5s;
    const std::clock_t before = std::clock();
    rest(atRest);
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    std::printf("%f %f\n", peakMegabytes(), milliseconds / atRest.count());
}
