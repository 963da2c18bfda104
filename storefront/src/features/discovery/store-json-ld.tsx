import type { ReactElement } from 'react'
import { SHOP_PICTURE_PATH } from '~/lib/page-meta'
import { usePublicUrl, useSite } from '~/lib/site-context'
import { JsonLd } from './json-ld'

export function StoreJsonLd(): ReactElement | null {
  const site = useSite()
  const publicUrl = usePublicUrl()
  if (!site) return null
  return (
    <JsonLd
      thing={{
        // A `Store` is a place, which takes an address.
        '@type': site.address ? 'Store' : 'OnlineStore',
        '@id': publicUrl('/#store'),
        name: site.name,
        url: publicUrl('/'),
        image: publicUrl(SHOP_PICTURE_PATH),
        description: site.description || undefined,
        email: site.email ?? undefined,
        telephone: site.phone ?? site.whatsapp ?? undefined,
        address: site.address ?? undefined,
      }}
    />
  )
}
