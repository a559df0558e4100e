// Keeps a test program away from the real user's settings and data, needs no display, and seeds RapidCheck.
#pragma once

#include <QTemporaryDir>

namespace vedette::test {

class TestHome {
public:
    TestHome();
    /// Forgets the settings and data that an earlier test left.
    static void empty();
    /// The PDF file that stands in for the printer: it holds the latest job.
    static QString printedPath();

private:
    QTemporaryDir folder_;
};

} // namespace vedette::test
