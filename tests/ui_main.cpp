#include "tests/support/test_home.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const vedette::test::TestHome home;
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
