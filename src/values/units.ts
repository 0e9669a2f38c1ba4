import { ParityError } from "../errors.js";

/** A reading of `x` is `x * scale + offset` of the quantity's first unit. */
type Definition = [scale: number, offset?: number];

const [INCH, FOOT, POUND, GALLON] = [0.0254, 0.3048, 0.45359237, 0.003785411784];
const [GRAVITY, BTU] = [9.80665, 1055.05585262];

// The libraries of units lack the building trade's: water columns, CFM, tons of cooling. Every factor here is exact by
// definition. A key lists the spellings of one unit.
const QUANTITIES: Record<string, Record<string, Definition>> = {
  temperature: { "degC °C": [1], "degF °F": [5 / 9, -160 / 9], K: [1, -273.15] },
  "temperature difference": { "delta_degC Δ°C": [1], "delta_degF Δ°F": [5 / 9] },
  pressure: {
    Pa: [1],
    "hPa mbar": [100],
    kPa: [1000],
    bar: [1e5],
    psi: [(POUND * GRAVITY) / (INCH * INCH)],
    "inH2O inWC": [INCH * 1000 * GRAVITY],
    mmH2O: [GRAVITY],
    inHg: [INCH * 13595.1 * GRAVITY],
  },
  flow: {
    "m3/s m³/s": [1],
    "m3/h m³/h": [1 / 3600],
    "L/s l/s": [0.001],
    "L/min l/min": [0.001 / 60],
    "CFM cfm": [(FOOT * FOOT * FOOT) / 60],
    "GPM gpm": [GALLON / 60],
  },
  ratio: { "fraction 1": [1], "percent %": [0.01], ppm: [1e-6] },
  power: { W: [1], kW: [1e3], MW: [1e6], "BTU/h": [BTU / 3600], tonR: [(12_000 * BTU) / 3600] },
  energy: { J: [1], kJ: [1e3], MJ: [1e6], Wh: [3600], kWh: [3.6e6], MWh: [3.6e9], BTU: [BTU], therm: [1e5 * BTU] },
  speed: { "m/s": [1], "km/h": [1 / 3.6], "ft/min fpm": [FOOT / 60], mph: [(5280 * FOOT) / 3600] },
  length: { m: [1], mm: [0.001], cm: [0.01], km: [1000], in: [INCH], ft: [FOOT], mi: [5280 * FOOT] },
  volume: { "m3 m³": [1], "L l": [0.001], "ft3 ft³": [FOOT * FOOT * FOOT], gal: [GALLON] },
  mass: { kg: [1], g: [0.001], t: [1000], lb: [POUND] },
  time: { s: [1], ms: [1e-3], us: [1e-6], ns: [1e-9], min: [60], h: [3600], d: [86_400] },
};

const UNITS = new Map(
  Object.entries(QUANTITIES).flatMap(([quantity, units]) =>
    Object.entries(units).flatMap(([spellings, [scale, offset = 0]]) =>
      spellings.split(" ").map((name) => [name, { quantity, scale, offset }] as const),
    ),
  ),
);

/** `x` in one unit is `x * scale + offset` in the other. */
export interface Conversion {
  scale: number;
  offset: number;
}

export function conversion(from: string, to: string): Conversion {
  if (from === to) return { scale: 1, offset: 0 };
  const [source, target] = [UNITS.get(from), UNITS.get(to)];
  if (source && source.quantity === target?.quantity) {
    return { scale: source.scale / target.scale, offset: (source.offset - target.offset) / target.scale };
  }
  const quantity = (source ?? target)?.quantity;
  const known = quantity
    ? ` The units of ${quantity} are ${Object.keys(QUANTITIES[quantity]!).join(" ").replaceAll(" ", ", ")}.`
    : "";
  throw new ParityError(`Parity cannot convert ${from} to ${to}.${known}`);
}
