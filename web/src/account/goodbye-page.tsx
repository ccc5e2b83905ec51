import { NotFoundPage } from "../shell/not-found";
import { me } from "../state/me";
import { Page } from "../ui/page";

/** Where deleting an account, or a guest's history, ends. */
export function GoodbyePage() {
  if (!me().guest) return <NotFoundPage />;
  return (
    <Page
      title="Your data is deleted"
      lead="Thank you for training here. You are now a new guest."
      width="form"
    >
      <a class="button" href="/">
        Home
      </a>
    </Page>
  );
}
