import { SlidersHorizontal } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { t } from "../words/words";
import { FilterFields } from "./fields";
import { checkRanges, filterQuery, isFiltered, readFilter, useFilter } from "./query";

/** Changes the filter of the trainer at `path`. */
export function FilterButton({ path, note }: { path: string; note?: string }) {
  const { route } = useLocation();
  const filter = useFilter();
  const clear = isFiltered(filter) && (
    <a class="button" href={path}>
      {t("page.filters.filter.clear_button")}
    </a>
  );
  return (
    <DialogButton title={t("page.filters.filter.filters_title")} icon={SlidersHorizontal}>
      {(close) => (
        <Form
          submit={t("page.filters.filter.apply_button")}
          beside={clear}
          onSubmit={({ data }) => {
            const chosen = readFilter(data);
            checkRanges(chosen);
            close();
            route(path + filterQuery(chosen));
          }}
        >
          <FilterFields initial={filter} />
          {note && <p class="muted small">{note}</p>}
        </Form>
      )}
    </DialogButton>
  );
}
