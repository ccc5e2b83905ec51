import { Page } from "../ui/page";

export function NotFoundPage() {
  return (
    <Page title="No such page" lead="The link may be mistyped, or out of date." width="form">
      <a class="button primary" href="/blitz">
        Solve a puzzle
      </a>
    </Page>
  );
}
