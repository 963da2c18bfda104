import { chakra, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { useCustomerChange, type CustomerProps } from './use-customer'
import { useDay } from './use-day'

export function MarketingPanel({ customer: { id, marketing } }: CustomerProps): ReactElement {
  const t = useT()
  const day = useDay()
  const { send, pending, failure } = useCustomerChange<{ accepts: boolean }>(id)

  function answer(accepts: boolean): ReactElement {
    const no = marketing ? 'withdraw' : 'decline'
    return (
      <Button
        variant="outline"
        loading={pending?.body?.accepts === accepts}
        onClick={() => void send({ method: 'PUT', path: '/marketing', body: { accepts } })}
      >
        {t(`customers.marketing.${accepts ? 'grant' : no}`)}
      </Button>
    )
  }

  return (
    <Panel title={t('customers.marketing')}>
      <div role="status">
        {marketing ? (
          <>
            <chakra.p fontWeight="medium">
              {t(`customers.marketing.${marketing.accepts ? 'yes' : 'no'}`)}
            </chakra.p>
            <Muted>
              {t('customers.marketing.recorded', {
                day: day(marketing.at),
                source: t(`customers.source.${marketing.source}`),
              })}
            </Muted>
          </>
        ) : (
          <Muted>{t('customers.marketing.unknown')}</Muted>
        )}
      </div>
      <SendFailure failure={failure} />
      <Flex wrap="wrap" gap="2">
        {answer(!marketing?.accepts)}
        {!marketing && answer(false)}
      </Flex>
    </Panel>
  )
}
