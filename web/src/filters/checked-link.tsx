import type { ComponentChildren, FunctionComponent } from "preact";
import { useLocation } from "preact-iso/router";
import { loginLink } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { t } from "../words/words";
import { CheckedQuery } from "./faults";
import { describeFilter, isFiltered, readFilter } from "./query";

function BadLink({ checked: { faults, rest, lacksCollection } }: { checked: CheckedQuery }) {
  const { url, path } = useLocation();
  const query = rest.toString();
  const filter = readFilter(rest);
  return (
    <Page title={t("page.filters.checked_link.part_link_wrong_title")} width="text">
      <div class="card stack">
        <p class="notice user-text" data-tone="warn" role="alert">
          {faults.join("\n")}
        </p>
        <p class="muted">
          {isFiltered(filter)
            ? t("page.filters.checked_link.what_is_left", { filter: describeFilter(filter) })
            : t("page.filters.checked_link.nothing_is_left")}
        </p>
        <div class="row">
          <a class="button primary" href={query ? `${path}?${query}` : path}>
            {t("page.filters.checked_link.go_on_without_it_button")}
          </a>
          {lacksCollection && me().guest && (
            <a class="button" href={loginLink(url)}>
              {t("page.filters.checked_link.log_in_button")}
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
  if (!data && !error) return <p class="loading">{t("page.filters.checked_link.loading")}</p>;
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
