import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { inGroups, themes } from "../state/themes";
import { Field, Select } from "../ui/form";
import { useLoad } from "../ui/load";
import { t } from "../words/words";
import { describeGoals, everyGoal, type Filter, markNames } from "./query";

interface ChoiceProps {
  label: string;
  name: string;
  none?: string;
  initial: string | number | undefined;
  onChange?: (value: string) => void;
  children: ComponentChildren;
}

function Choice({
  label,
  name,
  none = t("page.filters.fields.any"),
  initial = "",
  onChange,
  children,
}: ChoiceProps) {
  const [value, setValue] = useState(String(initial));
  function choose(chosen: string) {
    setValue(chosen);
    onChange?.(chosen);
  }
  return (
    <Select label={label} name={name} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      <option value="">{none}</option>
      {children}
    </Select>
  );
}

const option = (value: string | number, text = value) => (
  <option key={value} value={value}>
    {text}
  </option>
);

/** The fields of a filter, for any form. `readFilter` reads them back. */
export function FilterFields({ initial = {} }: { initial?: Filter }) {
  const collections = useLoad(() => unwrap(api.GET("/api/v1/collections"))).data?.collections ?? [];
  const [inCollection, setInCollection] = useState(initial.collection !== undefined);
  const goalChoices = new Map(
    [...everyGoal.map((goal) => [goal]), everyGoal, initial.goals ?? everyGoal].map((goals) => [
      goals.join(","),
      describeGoals(goals),
    ]),
  );
  const theme = (label: string, index: number) => (
    <Choice label={label} name="themes" initial={initial.themes?.[index]}>
      {inGroups(themes.value).map(([heading, members]) => (
        <optgroup key={heading} label={heading}>
          {members.map(({ name, title }) => option(name, title))}
        </optgroup>
      ))}
    </Choice>
  );
  const length = (label: string, name: "min_moves" | "max_moves") => (
    <Choice label={label} name={name} initial={initial[name]}>
      {[1, 2, 3, 4, 5, 6].map((moves) => option(moves))}
    </Choice>
  );
  const rating = (label: string, name: "min_rating" | "max_rating") => (
    <Field
      label={label}
      name={name}
      type="number"
      min={0}
      max={4000}
      placeholder={t("page.filters.fields.any_placeholder")}
      defaultValue={initial[name]}
    />
  );
  return (
    <div class="fields">
      {theme(t("page.filters.fields.theme_label"), 0)}
      {theme(t("page.filters.fields.second_theme_label"), 1)}
      {rating(t("page.filters.fields.lowest_rating_label"), "min_rating")}
      {rating(t("page.filters.fields.highest_rating_label"), "max_rating")}
      {length(t("page.filters.fields.fewest_moves_label"), "min_moves")}
      {length(t("page.filters.fields.most_moves_label"), "max_moves")}
      <Choice
        label={t("page.filters.fields.goal_label")}
        name="goals"
        none={t("page.filters.fields.any_puzzle_option")}
        initial={initial.goals?.join(",")}
      >
        {[...goalChoices].map(([value, text]) => option(value, text))}
      </Choice>
      {(inCollection || collections.length > 0) && (
        <Choice
          label={t("page.filters.fields.collection_label")}
          name="collection"
          none={t("page.filters.fields.all_puzzles_option")}
          initial={initial.collection}
          onChange={(id) => setInCollection(id !== "")}
        >
          {collections.map(({ id, name }) => option(id, name))}
          {/* A form sent before the list has come must not lose its collection. */}
          {collections.length === 0 && initial.collection !== undefined && option(initial.collection, "…")}
        </Choice>
      )}
      {inCollection && (
        <Choice label={t("page.filters.fields.for_its_player_label")} name="mark" initial={initial.mark}>
          {Object.entries(markNames).map(([mark, text]) => option(mark, text))}
        </Choice>
      )}
    </div>
  );
}
