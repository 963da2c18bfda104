import { logoSize } from '@vitrina/shared/content/logo-size'
import type { Picture } from '@vitrina/shared/platform/picture'
import type { ReactElement } from 'react'
import { useShopName } from '~/lib/site-context'

export function Logo({ picture }: { picture: Picture }): ReactElement {
  const size = logoSize(picture)
  return (
    <img
      // The narrowest copy is already twice as wide as nearly any logo is shown.
      src={picture.sources[0]?.url}
      alt={useShopName()}
      // So that it never goes before the page's main picture.
      fetchPriority="low"
      {...size}
    />
  )
}
