import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useShopName, useSite } from '~/lib/site-context'

export function PickupPlace(): ReactElement {
  const site = useSite()
  return (
    <chakra.div whiteSpace="pre-line">
      <p>{useShopName()}</p>
      {site?.address && <p>{site.address}</p>}
      {site?.hours && (
        <chakra.p mt="2" color="fg.muted">
          {site.hours}
        </chakra.p>
      )}
    </chakra.div>
  )
}
