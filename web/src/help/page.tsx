import { NotFoundPage } from "../shell/not-found";
import { Page } from "../ui/page";
import { HowToPlay } from "./how-to-play";
import { Puzzles } from "./puzzles";
import { Ratings } from "./ratings";
import { Requirements } from "./requirements";
import "./help.css";

const topics = [
  { slug: "play", title: "How to play", Text: HowToPlay },
  { slug: "puzzles", title: "Puzzles", Text: Puzzles },
  { slug: "ratings", title: "Ratings", Text: Ratings },
  { slug: "requirements", title: "Requirements", Text: Requirements },
];

export function HelpPage({ topic = "play" }: { topic?: string }) {
  const current = topics.find(({ slug }) => slug === topic);
  if (!current) return <NotFoundPage />;
  return (
    <Page title={current.title} width="text">
      <nav class="help-topics" aria-label="Help topics">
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
