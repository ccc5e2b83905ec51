#include "http/pages.hpp"

#include "http/compression.hpp"
#include "support/run.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::http {
namespace {

std::string gunzipped(const std::string& bytes) {
    return test::Running({"gzip", "-dc"}, {.input = bytes}).wait().out;
}

TEST(Compression, FollowsTheRatingsOfAcceptEncoding) {
    for (const char* header :
         {"gzip", "GZip", "gzip, deflate, br, zstd", "br;q=1.0, gzip ; q=0.001", "*",
          "identity;q=0.5, gzip;q=0.5", "*;q=0, gzip"})
        EXPECT_TRUE(prefers_gzip({.headers = {{"accept-encoding", header}}})) << header;
    for (const char* header : {"", "br", "identity", "gzip;q=0", "gzip; Q=0.000, *", "*;q=0",
                               "gzip;q=0.5, identity", "gzipped", "gzip;q=much", ",;"})
        EXPECT_FALSE(prefers_gzip({.headers = {{"accept-encoding", header}}})) << header;
}

TEST(Compression, LosesNothing) {
    std::mt19937 random(1);
    for (const std::size_t size : {0, 1, 100'000}) {
        std::string bytes(size, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random());
        EXPECT_EQ(gunzipped(gzip(bytes, Effort::quick)), bytes);
    }
}

TEST(Compression, IsForLargeJsonThatNoOtherSiteAskedFor) {
    const auto sent = [](const char* type, std::size_t size, const char* asker) {
        Response response = content(type, std::string(size, '1'));
        compress_json(response,
                      {.headers = {{"accept-encoding", "gzip"}, {"sec-fetch-site", asker}}});
        return response;
    };
    for (const char* asker : {"", "same-origin"}) {
        const Response large = sent("application/json", 10'000, asker);
        EXPECT_EQ(large.header("Content-Encoding"), "gzip");
        EXPECT_EQ(large.header("Vary"), "Accept-Encoding");
        EXPECT_EQ(gunzipped(large.body), std::string(10'000, '1'));
    }
    EXPECT_EQ(sent("application/json", 10'000, "cross-site").body.size(), 10'000U);
    EXPECT_EQ(sent("application/json", 10'000, "same-site").body.size(), 10'000U);
    EXPECT_EQ(sent("application/json", 1000, "").body.size(), 1000U);
    EXPECT_EQ(sent("application/pdf", 10'000, "").body.size(), 10'000U);
}

class SomePages : public testing::Test {
protected:
    [[nodiscard]] Pages with_font(std::string_view font) const {
        return Pages({{"index.html", R"(<a href="/app.css"><a src="/app.js"><a href="/icon.png">)"},
                      {"app.css", "src:url(/font.woff2)"},
                      {"app.js", script},
                      {"parts/more-A1.js", "more"},
                      {"service-worker.js", R"(["/app.js","/parts/more-A1.js","/index.html"])"},
                      {"font.woff2", font},
                      {"icon.png", "icon"}});
    }

    [[nodiscard]] Response get(const std::string& path, Fields headers = {},
                               Fields query = {}) const {
        return pages.answer({.method = "GET",
                             .path = path,
                             .query = std::move(query),
                             .headers = std::move(headers)});
    }

    // The mark with which one file names another; empty if it has none.
    [[nodiscard]] std::string mark_in(const std::string& file, const std::string& named) const {
        const std::string text = get(file).body;
        const std::size_t link = text.find(named + "?v=");
        if (link == std::string::npos) return "";
        const std::string rest = text.substr(link + named.size() + 3);
        return rest.substr(0, rest.find_first_of("\")"));
    }

    const std::string script = std::string(1000, ';');
    Pages pages = with_font("font");
};

TEST_F(SomePages, AreCompressedForThoseWhoCanTakeIt) {
    const Response packed = get("/app.js", {{"accept-encoding", "gzip"}});
    EXPECT_EQ(packed.header("Content-Encoding"), "gzip");
    EXPECT_EQ(gunzipped(packed.body), script);
    const Response plain = get("/app.js");
    EXPECT_EQ(plain.header("Content-Encoding"), "");
    EXPECT_EQ(plain.body, script);
    EXPECT_EQ(plain.header("Vary"), "Accept-Encoding");
    EXPECT_NE(plain.header("ETag"), packed.header("ETag"));
    EXPECT_EQ(get("/icon.png", {{"accept-encoding", "gzip"}}).body, "icon");
}

TEST_F(SomePages, AreNotSentAgainToOneWhoHasThem) {
    const std::string tag(get("/app.js").header("ETag"));
    for (const std::string& known : {tag, "W/" + tag, tag + ", \"other\"", std::string("*")}) {
        const Response response = get("/app.js", {{"if-none-match", known}});
        EXPECT_EQ(response.status, Status::not_modified) << known;
        EXPECT_EQ(response.body, "");
        EXPECT_EQ(response.header("ETag"), tag);
        EXPECT_EQ(response.header("Vary"), "Accept-Encoding");
    }
    EXPECT_EQ(get("/app.css", {{"if-none-match", tag}}).status, Status::ok);
}

TEST_F(SomePages, AreKeptForGoodOnlyUnderTheMarkOfTheirContent) {
    const auto caching = [&](const std::string& path, const std::string& mark) {
        return std::string(get(path, {}, {{"v", mark}}).header("Cache-Control"));
    };
    const std::string lasting = "public, max-age=31536000, immutable";
    const std::string styles = mark_in("/", "/app.css");
    const std::string code = mark_in("/", "/app.js");
    EXPECT_EQ(caching("/app.css", styles), lasting);
    EXPECT_EQ(caching("/font.woff2", mark_in("/app.css", "/font.woff2")), lasting);
    EXPECT_EQ(mark_in("/", "/icon.png"), "");
    EXPECT_EQ(get("/").header("Cache-Control"), "private, no-cache");

    pages = with_font("another font");
    EXPECT_EQ(caching("/app.css", styles), "private, no-cache");
    EXPECT_EQ(caching("/app.js", code), lasting);
}

TEST_F(SomePages, AreKeptByTheServiceWorkerUnderTheAddressesThatThePageUses) {
    EXPECT_EQ(get("/service-worker.js").body, R"(["/app.js?v=)" + mark_in("/", "/app.js") +
                                                  R"(","/parts/more-A1.js","/index.html"])");
    EXPECT_EQ(get("/service-worker.js").header("Cache-Control"), "private, no-cache");
    EXPECT_EQ(get("/parts/more-A1.js").header("Cache-Control"),
              "public, max-age=31536000, immutable");
}

TEST_F(SomePages, LackThePartsOfAnotherRelease) {
    EXPECT_TRUE(pages.lacks("/parts/more-B2.js"));
    EXPECT_FALSE(pages.lacks("/parts/more-A1.js"));
    EXPECT_FALSE(pages.lacks("/games/1"));
}

} // namespace
} // namespace tactix::http
