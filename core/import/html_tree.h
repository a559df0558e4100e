// An HTML document parsed by gumbo, within limits that keep a hostile page from taking all the time or memory.
#pragma once

#include <QByteArray>
#include <QString>

#include <gumbo.h>

#include <csetjmp>
#include <memory_resource>

namespace vedette {

class HtmlTree {
public:
    /// Refuses a page that is nested too deeply, or that grows too large.
    explicit HtmlTree(const QString& html);

    const GumboNode& root() const { return *output_->root; }

private:
    void parse();
    static void* allocate(void* tree, size_t size);

    QByteArray utf8_;
    /// Freed at once, since gumbo frees a tree by recursion.
    std::pmr::monotonic_buffer_resource memory_;
    size_t allocated_ = 0;
    std::jmp_buf escape_{};
    const GumboOutput* output_ = nullptr;
};

[[noreturn]] void refuseDeepHtml();

} // namespace vedette
