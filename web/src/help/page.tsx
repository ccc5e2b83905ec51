import { NotFoundPage } from "../shell/not-found";
import { Page } from "../ui/page";
import { HowToPlay } from "./how-to-play";
import { Puzzles } from "./puzzles";
import { Ratings } from "./ratings";
import { Requirements } from "./requirements";
import "./help.css";
import { t } from "../words/words";

const topics = [
  { slug: "play", title: t("page.help.topics_title"), Text: HowToPlay },
  { slug: "puzzles", title: t("page.help.puzzles"), Text: Puzzles },
  { slug: "ratings", title: t("page.help.ratings"), Text: Ratings },
  { slug: "requirements", title: t("page.help.requirements"), Text: Requirements },
];

export function HelpPage({ topic = "play" }: { topic?: string }) {
  const current = topics.find(({ slug }) => slug === topic);
  if (!current) return <NotFoundPage />;
  return (
    <Page title={current.title} width="text">
      <nav class="help-topics" aria-label={t("page.help.help_topics_spoken")}>
        {topics.map(({ slug, title }) => (
          <a
            key={slug}
            class="nav-link"
            href={`/help/${slug}`}
            aria-current={slug === topic ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <article class="card prose">
        <current.Text />
      </article>
    </Page>
  );
}
