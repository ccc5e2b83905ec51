import { catalogue } from "./words";

/** The site's languages, each under its own name. */
export function LanguageOptions({ chosen }: { chosen?: string }) {
  return catalogue.languages.map(({ tag, name }) => (
    <option key={tag} value={tag} lang={tag} selected={chosen === undefined ? undefined : tag === chosen}>
      {name}
    </option>
  ));
}
