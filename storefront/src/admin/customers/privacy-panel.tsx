import { Flex } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { Muted, Panel } from '../ui/panel'
import { EraseDialog } from './erase-dialog'
import { customerApiPath, type CustomerProps } from './use-customer'

export function PrivacyPanel({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const [isErasing, setErasing] = useState(false)
  return (
    <Panel title={t('customers.privacy')}>
      <Muted>{t('customers.privacyHint')}</Muted>
      <Flex wrap="wrap" gap="2">
        <ButtonAnchor href={`${customerApiPath(customer.id)}/data`} download variant="outline">
          {t('customers.export')}
        </ButtonAnchor>
        <Button variant="ghost" color="danger" onClick={() => setErasing(true)}>
          {t('customers.erase')}
        </Button>
      </Flex>
      {isErasing && <EraseDialog customer={customer} onClose={() => setErasing(false)} />}
    </Panel>
  )
}
