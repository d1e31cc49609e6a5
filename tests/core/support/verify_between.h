#pragma once

#include <QTest>

#define VERIFY_BETWEEN(value, low, high)                                                                               \
    do {                                                                                                               \
        const double actual = (value);                                                                                 \
        QVERIFY2((low) <= actual && actual <= (high), qPrintable(QString::number(actual)));                            \
    } while (false)
