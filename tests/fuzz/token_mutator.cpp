// Most changes to single bytes only break a text's syntax. Half of these change a whole value or line instead, and so
// reach the code behind the parser.
#include "core/chance/generator.h"

#include <QRegularExpression>

#include <cstdint>
#include <cstring>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    static const QRegularExpression value(R"re(-?\d+|true|false|null|"[^"\n]*"(?!:)|\[[^][]*\])re");
    static const QStringList awkward{"0",    "1",    "2",       "3",          "-1",          "7",
                                     "99",   "1000", "1000000", "[]",         "{}",          "\"\"",
                                     "null", "true", "false",   "2147483647", "-2147483648", "9223372036854775807"};
    vedette::Generator generator(seed);
    const auto anyPlace = [&](const auto& list) { return generator.below(static_cast<int>(list.size())); };

    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const int way = generator.below(8);
    QList<QRegularExpressionMatch> values;
    for (auto matches = value.globalMatch(text); way < 3 && matches.hasNext();)
        values << matches.next();
    if (!values.isEmpty()) {
        const QRegularExpressionMatch& old = values[anyPlace(values)];
        text.replace(old.capturedStart(), old.capturedLength(),
                     way == 0 ? values[anyPlace(values)].captured() : awkward[anyPlace(awkward)]);
    } else if (way == 3 && text.contains(u'\n')) {
        QStringList lines = text.split(u'\n');
        const QString line = generator.below(2) == 0 ? QString() : lines[anyPlace(lines)];
        lines[anyPlace(lines)] = line;
        text = lines.join(u'\n');
    } else {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    const QByteArray bytes = text.toLatin1().left(static_cast<qsizetype>(maxSize));
    std::memcpy(data, bytes.constData(), static_cast<size_t>(bytes.size()));
    return static_cast<size_t>(bytes.size());
}
