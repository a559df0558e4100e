#include "core/base/settings_file.h"
#include "core/base/tr.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLocale>
#include <QStandardPaths>
#include <QTextStream>
#include <QTranslator>

#include <csignal>
#include <optional>

using namespace vedette;

namespace {

struct Launch {
    QString file;
    std::optional<Seed> seed;
    std::optional<int> exitStatus; ///< set if there is to be no window
};

// Read before there is an application, so that --help and --version need no display.
Launch readLaunch(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{{"h", "help"}, "help"},
                       {{"v", "version"}, "version"},
                       {"seed", "seed", "N"},
                       {"platform", "platform", "NAME"}});
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const QString usage = Tr::tr(
        "Usage: vedette [--seed N] [FILE]\n\n"
        "A desktop assistant for solo wargamers. Opens FILE, which is a game or a pack, or else the last game.\n\n"
        "  --seed N    gives every new game this seed\n"
        "  --version   prints the version\n");
    if (!parser.parse(arguments) || parser.positionalArguments().size() > 1) {
        QTextStream(stderr) << parser.errorText() << '\n' << usage;
        return {.exitStatus = 2};
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        QTextStream(stdout) << (parser.isSet("help") ? usage : "vedette " VEDETTE_VERSION "\n");
        return {.exitStatus = 0};
    }
    try {
        return {parser.positionalArguments().value(0),
                parser.isSet("seed") ? std::optional(Seed::fromStored(parser.value("seed"))) : std::nullopt};
    } catch (const Refusal& refusal) {
        QTextStream(stderr) << refusal.message() << '\n';
        return {.exitStatus = 2};
    }
}

} // namespace

int main(int argc, char** argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (const auto status = readLaunch(arguments).exitStatus)
        return *status;
#ifdef SIGXFSZ
    // A limit on file size is then a full disk, which the game survives.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    const QApplication application(argc, argv);
    useSettingsFile();
    QApplication::setApplicationVersion(VEDETTE_VERSION);
    QApplication::setDesktopFileName("org.vedette.Vedette");
    QTranslator translator;
    const QString translations = QStandardPaths::locate(QStandardPaths::GenericDataLocation, "vedette/translations",
                                                        QStandardPaths::LocateDirectory);
    if (translator.load(QLocale(), "vedette", "_", translations))
        QApplication::installTranslator(&translator);

    const Launch launch = readLaunch(QApplication::arguments());
    ui::MainWindow window;
    if (launch.seed)
        window.setSeed(*launch.seed);
    window.resume(launch.file);
    window.show();
    return QApplication::exec();
}
