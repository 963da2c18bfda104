/** What an order keeps of the link that brought its buyer, each with its parameter there. */
export const UTM_PARAMETERS = {
  utmSource: 'utm_source',
  utmMedium: 'utm_medium',
  utmCampaign: 'utm_campaign',
  utmTerm: 'utm_term',
  utmContent: 'utm_content',
  utmId: 'utm_id',
} as const

export type UtmField = keyof typeof UTM_PARAMETERS
export const UTM_FIELDS = Object.keys(UTM_PARAMETERS) as UtmField[]

export const MAX_UTM_LENGTH = 200

/** `referrer` is the host of the site that linked to the shop. */
export type Visit = Partial<Record<UtmField | 'referrer', string | null>>

/** One site has many hosts, an app, and a short name in links. Mail comes before its maker. */
const KNOWN_SOURCES = {
  instagram: /^(ig|(.+\.)?instagram\.com|com\.instagram\.android)$/,
  facebook: /^(fb|(.+\.)?facebook\.com|com\.facebook\.katana)$/,
  whatsapp: /^(wa|wa\.me|(.+\.)?whatsapp\.com|com\.whatsapp)$/,
  tiktok: /^(.+\.)?tiktok\.com$/,
  pinterest: /^(.+\.)?pinterest\.com(\.[a-z]{2})?$/,
  youtube: /^(.+\.)?youtube\.com$/,
  gmail: /^(mail\.google\.com|com\.google\.android\.gm)$/,
  google: /^(google(\.com?)?(\.[a-z]{2})?|com\.google\.android\.googlequicksearchbox)$/,
}

/** The name that reports count a visit under: its `utm_source`, or else the site that it came from. */
export function sourceOf({ utmSource, referrer }: Visit): string | null {
  const name = (utmSource || referrer)?.toLowerCase().replace(/^www\./, '')
  if (!name) return null
  return Object.entries(KNOWN_SOURCES).find(([, names]) => names.test(name))?.[0] ?? name
}
