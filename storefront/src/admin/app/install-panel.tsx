import { chakra, Flex } from '@chakra-ui/react'
import { brandDrawingUrl } from '@vitrina/shared/content/brand'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Panel } from '../ui/panel'
import { isAppleMobile, isInstalled } from './this-device'

function installStep(): 'done' | 'apple' | 'other' {
  if (isInstalled()) return 'done'
  return isAppleMobile() ? 'apple' : 'other'
}

export function InstallPanel(): ReactElement {
  const t = useT()
  const brand = useSite()?.brand
  return (
    <Panel title={t('app.install')}>
      <Flex align="center" gap="4">
        {brand && (
          <chakra.img
            src={brandDrawingUrl('app-icon.png', brand.version)}
            alt=""
            boxSize="14"
            flexShrink={0}
            borderWidth="1px"
            borderRadius="22%"
          />
        )}
        <p>{t(`app.install.${installStep()}`)}</p>
      </Flex>
    </Panel>
  )
}
