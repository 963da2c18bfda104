import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useLongDate } from '~/lib/use-long-date'

export function PostDate({ moment }: { moment: string }): ReactElement {
  const longDate = useLongDate()
  return (
    <chakra.time dateTime={moment} display="block" mb="3" textStyle="eyebrow" color="accent">
      {longDate(moment)}
    </chakra.time>
  )
}
