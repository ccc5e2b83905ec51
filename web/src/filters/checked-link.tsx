import type { ComponentChildren, FunctionComponent } from "preact";
import { useLocation } from "preact-iso/router";
import { loginLink } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { CheckedQuery } from "./faults";
import { describeFilter, readFilter } from "./query";

function BadLink({ checked: { faults, rest, lacksCollection } }: { checked: CheckedQuery }) {
  const { url, path } = useLocation();
  const query = rest.toString();
  return (
    <Page title="Part of this link is wrong" width="text">
      <div class="card stack">
        <p class="notice user-text" data-tone="warn" role="alert">
          {faults.join("\n")}
        </p>
        <p class="muted">Without that, you get: {describeFilter(readFilter(rest)) || "any puzzle"}.</p>
        <div class="row">
          <a class="button primary" href={query ? `${path}?${query}` : path}>
            Go on without it
          </a>
          {lacksCollection && me().guest && (
            <a class="button" href={loginLink(url)}>
              Log in
            </a>
          )}
        </div>
      </div>
    </Page>
  );
}

function Checked({ collections, children }: { collections?: number[]; children: ComponentChildren }) {
  const checked = new CheckedQuery(useLocation().query, collections);
  return checked.faults.length > 0 ? <BadLink checked={checked} /> : children;
}

function CheckedWithCollection({ children }: { children: ComponentChildren }) {
  const { data, error } = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  if (!data && !error) return <p class="loading">Loading…</p>;
  return <Checked collections={data?.collections.map(({ id }) => id)}>{children}</Checked>;
}

/** A page that takes a filter from its address. It opens only once the filter is known to be sound. */
export function withCheckedFilter<Props>(Inner: FunctionComponent<Props>) {
  return function CheckedPage(props: Props & object) {
    const { collection, run } = useLocation().query;
    // A run's result can be read after its collection has gone.
    const Check = collection && !run ? CheckedWithCollection : Checked;
    return (
      <Check>
        <Inner {...props} />
      </Check>
    );
  };
}
