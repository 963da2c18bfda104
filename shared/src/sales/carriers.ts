import { compactSlug } from '../platform/slugify'

/** Each one's tracking page, up to the number. None could be tried, so staff can type another. */
const TRACKING_PAGES = {
  Estafeta: 'cs.estafeta.com/es/Tracking/searchByGet?wayBill=',
  DHL: 'www.dhl.com/mx-es/home/rastreo.html?tracking-id=',
  FedEx: 'www.fedex.com/fedextrack/?trknbr=',
  Paquetexpress: 'www.paquetexpress.com.mx/rastreo/',
  Redpack: 'www.redpack.com.mx/es/rastreo/?guias=',
  '99minutos': 'tracking.99minutos.com/search/',
  'Correos de México':
    'www.correosdemexico.gob.mx/SSLServicios/SeguimientoEnvio/Seguimiento.aspx?guia=',
  'J&T': 'www.jtexpress.mx/trajectoryQuery?waybillNo=',
}

export type Carrier = keyof typeof TRACKING_PAGES
export const CARRIERS = Object.keys(TRACKING_PAGES) as Carrier[]

const spelling = (name: string): string => compactSlug(name).replace(/(e*xpress|demexico)$/, '')

/** However it is typed: "dhl express", "Correos" or "99 minutos". */
export function knownCarrier(name: string): Carrier | undefined {
  return CARRIERS.find((carrier) => spelling(carrier) === spelling(name))
}

/** Null unless it leads to a site. People leave out the `https://`. */
export function webAddress(typed: string): string | null {
  if (/^https?:\/\//i.test(typed)) return typed
  return /^(www\.\S+|([a-z\d-]+\.)+[a-z]{2,}(\/\S*)?)$/i.test(typed) ? `https://${typed}` : null
}

type Tracked = { carrier?: string | null; tracking?: string | null; url?: string | null }

/** The link that follows from a carrier and a number, or that was pasted in the number's place. */
export function trackingLink({ carrier, tracking }: Tracked): string | null {
  if (!tracking) return null
  const pasted = /^(https?:\/\/|www\.)/i.test(tracking) && webAddress(tracking)
  if (pasted) return pasted
  const known = knownCarrier(carrier ?? '')
  // Labels print a number in groups.
  const number = encodeURIComponent(tracking.replace(/[\s\p{Cs}]/gu, ''))
  return known ? `https://${TRACKING_PAGES[known]}${number}` : null
}

/** Whether a correction leaves the link as it was, leading to the old parcel. */
export function hasStaleLink(before: Tracked, { carrier, tracking, url }: Tracked): boolean {
  if (!url || url !== before.url) return false
  const isOfNumber =
    url === trackingLink(before) || (before.tracking && url.includes(before.tracking))
  return (
    knownCarrier(carrier ?? '') !== knownCarrier(before.carrier ?? '') ||
    Boolean(isOfNumber && tracking !== before.tracking)
  )
}
