/** A control for each field of house rules. The engine says which values each has. */
import type { HouseRules } from "../../engine/types";
import { Choice } from "../../kit/controls";
import type { Guides } from "../../text/guides";
import { text } from "../../text/text";

type Value = number | string | boolean | null;
type Rules = HouseRules & { columns: number[]; face_down: number[] };

/** As engine/page/listing.py gives it. */
export interface Editable {
  rules: Rules;
  choices: Record<string, Value[]>;
  columns: [fewest: number, most: number];
  /** The game's own rules that no house rules can have. */
  dropped: ("suits" | "full_rows")[];
}

interface Props extends Editable {
  guides: Guides;
  hasStock: boolean;
  onChange(changes: HouseRules): void;
}

/** A number with more values than this is stepped through. */
const MOST_IN_A_ROW = 4;

interface StepperProps {
  guides: Guides;
  label: string;
  value: number;
  least: number;
  most?: number;
  onChange(value: number): void;
}

function Stepper({ guides, label, value, least, most, onChange }: StepperProps) {
  const step = (by: number, name: string, sign: string, spent: boolean) => (
    <button
      type="button"
      class="button"
      aria-label={text.format.say(name, { label })}
      aria-disabled={spent}
      onClick={() => spent || onChange(value + by)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      <span>{label}</span>
      {step(-1, guides.house.fewer, "−", value <= least)}
      <output aria-label={label}>{value}</output>
      {step(1, guides.house.more, "+", value === most)}
    </div>
  );
}

function Field({ name, rules, choices, guides, onChange }: Props & { name: string }) {
  const values = choices[name] ?? [];
  const shared = {
    label: text.fieldName(name),
    onChange: (value: Value) => onChange({ [name]: value }),
  };
  if (values.length > MOST_IN_A_ROW) {
    return (
      <Stepper
        {...shared}
        guides={guides}
        value={rules[name] as number}
        least={0}
        most={values.at(-1) as number}
      />
    );
  }
  const named = guides.house.values as Record<string, Record<string, string> | undefined>;
  return (
    <Choice
      {...shared}
      look={named[name] ? "stacked" : "beside"}
      values={values}
      value={rules[name] as Value}
      name={(value) => (named[name] ?? named.plain)?.[`${value}`] ?? value}
    />
  );
}

const STEPS = { equal: 0, rising: 1 };

function Columns({ rules, columns: [fewest, most], guides, onChange }: Props) {
  const words = guides.house;
  const { columns, face_down: down } = rules;
  const [first = 1] = columns;
  const shapes = ["equal", "rising"] as const;
  const shape = shapes.find((each) =>
    columns.every((size, at) => size === first + at * STEPS[each]),
  );
  const allUnder = columns.every((size, at) => down[at] === size - 1);
  const hiding: "none" | "under" | false = down.some(Boolean) ? allUnder && "under" : "none";

  /** The face-down cards follow the columns. */
  function resize(sizes: number[]): void {
    const hidden = (size: number, at: number) =>
      hiding === "under" ? size - 1 : Math.min(down[at] ?? down.at(-1) ?? 0, size - 1);
    onChange({ columns: sizes, face_down: sizes.map(hidden) });
  }

  const added = (columns.at(-1) ?? 1) + (shape ? STEPS[shape] : 0);
  const put = (list: number[], at: number, value: number) =>
    list.map((old, index) => (index === at ? value : old));
  const numbers = (list: number[], label: string, least: number, set: (list: number[]) => void) =>
    list.map((value, at) => (
      <input
        key={at}
        type="number"
        inputMode="numeric"
        min={least}
        aria-label={text.format.say(label, { number: at + 1 })}
        value={value}
        onChange={({ currentTarget: { valueAsNumber: typed } }) =>
          set(put(list, at, Math.max(least, Math.trunc(typed) || 0)))
        }
      />
    ));

  return (
    <>
      <Stepper
        guides={guides}
        label={text.fieldName("columns")}
        value={columns.length}
        least={fewest}
        most={most}
        onChange={(count) => resize([...columns, added].slice(0, count))}
      />
      <Stepper
        guides={guides}
        label={words.first}
        value={first}
        least={1}
        onChange={(size) => resize(columns.map((old) => Math.max(1, old + size - first)))}
      />
      <Choice
        label={words.shape}
        look="stacked"
        values={shapes}
        value={shape}
        name={(each) => each && words.values.shape[each]}
        onChange={(each = "equal") => resize(columns.map((_, at) => first + at * STEPS[each]))}
      />
      <Choice<typeof hiding>
        label={text.fieldName("face_down")}
        look="stacked"
        values={["none", "under"] as const}
        value={hiding}
        name={(each) => each && words.values.face_down[each]}
        onChange={(each) =>
          onChange({ face_down: columns.map((size) => (each === "under" ? size - 1 : 0)) })
        }
      />
      <details class="folded">
        <summary>{words.each}</summary>
        <div>
          <p class="aside">{words.cards}</p>
          <div class="numbers">{numbers(columns, words.cardsIn, 1, resize)}</div>
          <p class="aside">{text.fieldName("face_down")}</p>
          <div class="numbers">
            {numbers(down, words.downIn, 0, (list) => onChange({ face_down: list }))}
          </div>
        </div>
      </details>
    </>
  );
}

export function Fields(props: Props) {
  const { rules, guides, hasStock } = props;
  const turns = hasStock && rules.stock === "waste";
  // A field is left out while it would make no difference.
  const fields = (shown: Record<string, unknown>) =>
    Object.keys(shown).map((name) => !!shown[name] && <Field {...props} key={name} name={name} />);
  return (
    <>
      <h3>{guides.house.play}</h3>
      {fields({ build: true, lift: true, space: true, cells: true, foundations: true, back: true })}
      {fields({ stock: hasStock, draw: turns, passes: turns })}
      {fields({ gather: true, redeals: rules.gather !== "none" })}
      <h3>{guides.house.deal}</h3>
      <Columns {...props} />
      {fields({ packs: true, filled: rules.cells || rules.filled, reserve: true })}
      {fields({ open_reserve: rules.reserve, kings_under: true })}
    </>
  );
}
