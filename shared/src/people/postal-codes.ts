import type { StateCode } from './states'

/** The last two-digit prefix of each state's codes, in rising order. No code starts with 17 to 19. */
const LAST_PREFIXES = {
  ...{ CMX: 16, AGU: 20, BCN: 22, BCS: 23, CAM: 24, COA: 27, COL: 28, CHP: 30 },
  ...{ CHH: 33, DUR: 35, GUA: 38, GRO: 41, HID: 43, JAL: 49, MEX: 57, MIC: 61 },
  ...{ MOR: 62, NAY: 63, NLE: 67, OAX: 71, PUE: 75, QUE: 76, ROO: 77, SLP: 79 },
  ...{ SIN: 82, SON: 85, TAB: 86, TAM: 89, TLA: 90, VER: 96, YUC: 97, ZAC: 99 },
} satisfies Record<StateCode, number>

/** By its first two digits. The table is not official, so it never refuses an address. */
export function stateOfPostalCode(code: string): StateCode | undefined {
  if (/^(00|1[789])/.test(code)) return undefined
  const prefix = Number(code.slice(0, 2))
  return (Object.keys(LAST_PREFIXES) as StateCode[]).find((state) => prefix <= LAST_PREFIXES[state])
}

/** The state that the code suggests, where the address names another. */
export function likelierState(address: {
  postalCode?: string
  state?: string
}): StateCode | undefined {
  const likely = address.postalCode ? stateOfPostalCode(address.postalCode) : undefined
  return address.state && likely !== address.state ? likely : undefined
}

/** `GET /api/shop/postal-codes/{code}`. All but the state come from the owner's copy of SEPOMEX. */
export interface PostalPlace {
  postalCode: string
  state: StateCode | null
  municipality: string | null
  neighborhoods: string[]
}

/** `GET`, `POST` and `DELETE /api/staff/postal-codes`. */
export interface PostalCatalog {
  /** How many the shop holds. */
  codes: number
}
