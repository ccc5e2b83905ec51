#include "uci/generic_build.hpp"

namespace tactix::uci {

bool processor_has_avx2() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

bool is_needlessly_generic(const EngineOptions& options, std::string_view name) {
    if (!name.starts_with("Stockfish") || !processor_has_avx2()) return false;
    base::Subprocess engine({locate_engine(options.program)});
    const base::Deadline deadline = base::deadline_after(
        std::min<std::chrono::milliseconds>(options.timeout, std::chrono::seconds(5)));
    engine.write("compiler\nquit\n", deadline);
    std::string line;
    while (std::chrono::steady_clock::now() < deadline &&
           engine.read_line(line, deadline) == base::Subprocess::Status::ok) {
        if (line.starts_with("Compilation settings"))
            return line.find("SSE2") != std::string::npos && line.find("AVX2") == std::string::npos;
    }
    return false;
}

} // namespace tactix::uci
