#include "base/names.hpp"

#include <gtest/gtest.h>

namespace tactix::base {
namespace {

TEST(Names, MatchWhateverTheirCaseAccentsSpacingAndOrder) {
    const Name name("Dérval, Irène");
    for (const char* spelling : {"Dérval,Irène", "DÉRVAL, IRÈNE", "De\u0301rval, Ire\u0300ne",
                                 "derval irene", "Irène Dérval", " Dérval,\u00A0 Irène "})
        EXPECT_TRUE(name.matches(Name(spelling))) << spelling;
    EXPECT_TRUE(Name("Sørby, Łukasz").matches(Name("Sorby, Lukasz")));
    EXPECT_TRUE(Name("Brößner").matches(Name("BROSSNER")));
    EXPECT_TRUE(Name("Ветрова, Нина").matches(Name("ВЕТРОВА НИНА")));
    EXPECT_FALSE(Name("orla_q").matches(Name("orlaq")));
    EXPECT_FALSE(Name(",").matches(Name("")));
}

TEST(Names, InitialsPartsAndSlipsOnlyResemble) {
    const Name name("Dérval, Irène");
    for (const char* spelling :
         {"Dérval,I", "I. Derval", "Derval", "WFM Irene Derval", "Dervall, Irena"}) {
        EXPECT_FALSE(name.matches(Name(spelling))) << spelling;
        EXPECT_TRUE(name.resembles(Name(spelling))) << spelling;
    }
    for (const char* other : {"Tarrow, Irène", "Dérval, Paul", "D. I.", "?", ""})
        EXPECT_FALSE(name.resembles(Name(other))) << other;
}

} // namespace
} // namespace tactix::base
