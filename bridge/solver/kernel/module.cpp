// The Python binding. It is built twice on x86-64: once for any CPU, and once with BMI2 and AVX2.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <memory>
#include <thread>

#include "batch.hpp"

namespace nb = nanobind;
using namespace bridge;

namespace {

// Whether this CPU runs the BMI2 build, and runs it well: before Zen 3, AMD's pext and pdep are slow microcode.
bool prefers_bmi2() {
#if defined(__x86_64__) && defined(__GNUC__)
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") && !__builtin_cpu_is("amdfam15h") &&
           !__builtin_cpu_is("amdfam17h");
#elif defined(_M_X64)
    int basic[4], extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    const int family = (basic[0] >> 8 & 15) + (basic[0] >> 20 & 255);
    const bool saves_avx = (basic[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    return saves_avx && (extended[1] >> 5 & 1) && (extended[1] >> 8 & 1) && family != 0x15 && family != 0x17;
#else
    return false;
#endif
}

// Python ends a daemon thread that asks for the GIL during shutdown by unwinding its stack, which would abort the
// process from here. Such a thread sleeps instead, until the process is gone.
void take_gil(PyThreadState* state) {
    struct Sleeper {
        bool is_ending = true;
        ~Sleeper() {
            while (is_ending) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } sleeper;
    PyEval_RestoreThread(state);
    sleeper.is_ending = false;
}

// Solve without the GIL, taking it back now and then only to let Python handle a signal such as Ctrl-C.
template <class Solve>
nb::tuple released(int threads, std::size_t bytes, double seconds, Solve solve) {
    bool raised = false;
    Answers answers;
    {
        const std::unique_ptr<PyThreadState, void (*)(PyThreadState*)> state(PyEval_SaveThread(), take_gil);
        const auto interrupted = [&] {
            take_gil(state.get());
            raised = PyErr_CheckSignals() != 0;
            PyEval_SaveThread();
            return raised;
        };
        answers = solve(Limits{threads, bytes, seconds, interrupted});
    }
    if (raised) throw nb::python_error();
    return nb::make_tuple(nb::bytes(answers.values.data(), answers.values.size()), answers.nodes);
}

nb::tuple layouts(const std::vector<Layout>& layouts, int strain, int leader, const std::vector<int>& played,
                  int question, int target, std::uint64_t budget, int threads, std::size_t bytes, double seconds) {
    require(0 <= question && question <= int(Question::CardTargets), "there is no such question");
    return released(threads, bytes, seconds, [&](const Limits& limits) {
        return solve_layouts(layouts, strain, leader, played, Question(question), target, budget, limits);
    });
}

nb::tuple tables(const std::vector<Layout>& deals, const std::vector<int>& strains, int threads, std::size_t bytes,
                 double seconds) {
    return released(threads, bytes, seconds,
                    [&](const Limits& limits) { return solve_tables(deals, strains, limits); });
}

void define(nb::module_& module) {
    module.def("prefers_bmi2", prefers_bmi2);
    module.def("layouts", layouts);
    module.def("tables", tables);
}

}  // namespace

#ifdef BRIDGE_BMI2
NB_MODULE(_kernel_bmi2, module) { define(module); }
#else
NB_MODULE(_kernel, module) { define(module); }
#endif
