#include "base/cores.hpp"

#include "support/paths.hpp"

#include <gtest/gtest.h>
#include <sched.h>

#include <thread>

namespace tactix::base {
namespace {

TEST(Cores, OnlyThoseThatMayBeUsedCount) {
    std::jthread([] {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(sched_getcpu(), &one);
        ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
        EXPECT_EQ(usable_cores(), 1);
    }).join();
}

// Made-up /proc and /sys.
class Quota : public testing::Test {
protected:
    void mount(const std::string& groups, const std::string& mounts) const {
        root.write("proc/self/cgroup", groups);
        root.write("proc/self/mountinfo",
                   "23 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n" + mounts);
    }
    void set(const std::string& file, std::string_view text) const {
        root.write("sys/fs/cgroup/" + file, text);
    }
    [[nodiscard]] std::optional<double> quota() const { return cpu_quota(root.path()); }

    const std::string version_2 =
        "30 23 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n";
    test::TempDir root;
};

TEST_F(Quota, OfAContainerSetsTheCores) {
    const int without_quota = usable_cores(root.path());
    mount("0::/\n", version_2);
    for (const auto& [text, cores] : {std::pair{"50000 100000\n", 1},
                                      {"150000 100000\n", 1},
                                      {"100000 50000\n", std::min(2, without_quota)},
                                      {"17592186044415 1000\n", without_quota},
                                      {"max 100000\n", without_quota}}) {
        set("cpu.max", text);
        EXPECT_EQ(usable_cores(root.path()), cores) << text;
    }
}

TEST_F(Quota, IsTheTightestOfTheGroupsAbove) {
    mount("0::/system.slice/tactix.service\n", version_2);
    set("system.slice/other.service/cpu.max", "10000 100000\n");
    EXPECT_EQ(quota(), std::nullopt);
    set("system.slice/tactix.service/cpu.max", "400000 100000\n");
    EXPECT_EQ(quota(), 4);
    set("system.slice/cpu.max", "250000 100000\n");
    EXPECT_EQ(quota(), 2.5);
}

TEST_F(Quota, IsFoundInVersion1WhereOnlyTheContainersGroupIsMounted) {
    mount("5:cpuset:/elsewhere\n4:cpu,cpuacct:/docker/3f9c\n0::/\n",
          "31 23 0:27 /elsewhere /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n"
          "32 23 0:28 /docker/3f9c /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n");
    set("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    set("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    EXPECT_EQ(quota(), std::nullopt);
    set("cpu,cpuacct/cpu.cfs_quota_us", "300000\n");
    EXPECT_EQ(quota(), 3);
}

TEST_F(Quota, IsNoneWhereTheFilesAreMissingOrOdd) {
    EXPECT_EQ(quota(), std::nullopt);
    mount("0::/\n", "nonsense\n" + version_2);
    for (const char* text : {"", "100000", "100000 0", "much 100000"}) {
        set("cpu.max", text);
        EXPECT_EQ(quota(), std::nullopt) << text;
    }
    set("cpu.max", "100000 100000\n");
    mount("0::/../outside\n", version_2);
    EXPECT_EQ(quota(), std::nullopt);
}

} // namespace
} // namespace tactix::base
