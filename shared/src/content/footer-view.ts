import type { PageLink } from './page-view'

export const SOCIAL_NETWORKS = ['instagram', 'facebook', 'tiktok', 'pinterest'] as const
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number]

export const SOCIAL_NAMES: Record<SocialNetwork, string> = {
  instagram: 'Instagram',
  facebook: 'Facebook',
  tiktok: 'TikTok',
  pinterest: 'Pinterest',
}

export interface FooterView {
  blurb: string
  social: { network: SocialNetwork; url: string }[]
  pages: PageLink[]
}
