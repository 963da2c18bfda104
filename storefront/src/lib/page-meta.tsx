import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/platform/picture'
import type { ReactElement } from 'react'
import { useLocation } from 'react-router-dom'
import { withLocale, withoutLocale } from './locale-path'
import { usePublicUrl, useShopName, useSite } from './site-context'
import { useLocale } from './use-locale'

type PageMetaProps = {
  title?: string
  description?: string
  /** For link previews. Without one they show the shop's. */
  picture?: Picture | null
  /** The canonical path, when a part of the query belongs in it. */
  path?: string
  /** Makes the page an article in link previews. */
  publishedAt?: string
  /** For personal pages and failures. Their address is then left out too. */
  noIndex?: boolean
}

export const SHOP_PICTURE_PATH = '/share.jpg'

const MAX_DESCRIPTION = 200
const OPEN_GRAPH_LOCALES = { es: 'es_MX', en: 'en_US' }

/** Render one on each page. React moves these tags to the head. */
export function PageMeta({
  title,
  description,
  picture,
  path,
  publishedAt,
  noIndex,
}: PageMetaProps): ReactElement {
  const locale = useLocale()
  const shopName = useShopName()
  const site = useSite()
  const publicUrl = usePublicUrl()
  const { pathname } = useLocation()

  const fullTitle = title ? `${title} · ${shopName}` : shopName
  const summary = (description || site?.description || fullTitle)
    .replace(/\s+/g, ' ')
    .slice(0, MAX_DESCRIPTION)
  // Its address changes with the logo, so that WhatsApp fetches it anew.
  const shopPicture = (site?.brand.logo && site.brand.shareUrl) ?? SHOP_PICTURE_PATH
  const page = path ?? withoutLocale(pathname)
  const canonical = publicUrl(withLocale(locale, page))

  return (
    <>
      <title>{fullTitle}</title>
      <meta name="description" content={summary} />
      {noIndex ? (
        <meta name="robots" content="noindex" />
      ) : (
        <>
          <link rel="canonical" href={canonical} />
          {LOCALES.map((each) => (
            <link
              key={each}
              rel="alternate"
              hrefLang={each}
              href={publicUrl(withLocale(each, page))}
            />
          ))}
          <link rel="alternate" hrefLang="x-default" href={publicUrl(page)} />
          <meta property="og:site_name" content={shopName} />
          <meta property="og:title" content={title ?? shopName} />
          <meta property="og:description" content={summary} />
          <meta property="og:url" content={canonical} />
          <meta property="og:type" content={publishedAt ? 'article' : 'website'} />
          {publishedAt && <meta property="article:published_time" content={publishedAt} />}
          <meta property="og:locale" content={OPEN_GRAPH_LOCALES[locale]} />
          <meta property="og:image" content={publicUrl(picture?.shareUrl ?? shopPicture)} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  )
}
