import { chakra } from '@chakra-ui/react'
import { mapLink } from '@vitrina/shared/settings/map-link'
import type { ReactElement } from 'react'
import { useShopName, useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { TextAnchor } from '~/ui/text-link'

export function PickupPlace(): ReactElement {
  const t = useT()
  const site = useSite()
  return (
    <chakra.div whiteSpace="pre-line">
      <p>{useShopName()}</p>
      {site?.address && <p>{site.address}</p>}
      {site?.address && (
        <TextAnchor href={mapLink(site.address)} target="_blank" rel="noreferrer">
          {t('order.map')}
        </TextAnchor>
      )}
      {site?.hours && (
        <chakra.p mt="2" color="fg.muted">
          {site.hours}
        </chakra.p>
      )}
    </chakra.div>
  )
}
