/** The code in what someone has typed so far, or undefined until it is whole. */
export function readPostalCode(typed: string | null | undefined): string | undefined {
  return /^\D*((?!00)\d{5})\D*$/.exec(typed ?? '')?.[1]
}
