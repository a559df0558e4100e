#include "tests/support/test_home.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace vedette::test {

TestHome::TestHome() {
    qputenv("XDG_DATA_HOME", folder_.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", folder_.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1709 max_success=50");
    QCoreApplication::setOrganizationName("vedette");
    QCoreApplication::setApplicationName("vedette");
}

void TestHome::empty() {
    QSettings().clear();
    QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/vedette").removeRecursively();
}

} // namespace vedette::test
