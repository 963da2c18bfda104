import { chakra } from '@chakra-ui/react'
import type { ReactNode } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { TextLink } from '~/ui/text-link'

const Bar = chakra('aside', {
  base: {
    bg: 'accent',
    color: 'fg.inverted',
    fontSize: 'sm',
    fontWeight: 'medium',
    textAlign: 'center',
    textWrap: 'balance',
    '& > *': { display: 'block', px: '4', py: '2' },
    '& a:focus-visible': { outlineColor: 'currentColor', outlineOffset: '-4px' },
    _print: { display: 'none' },
  },
})

export function AnnouncementBar(): ReactNode {
  const t = useT()
  const { text, to } = useSite()?.announcement ?? {}
  return (
    text && (
      <Bar aria-label={t('layout.announcement')}>
        {to ? (
          <TextLink to={to} variant="plain" textDecorationLine="underline">
            {text}
          </TextLink>
        ) : (
          <p>{text}</p>
        )}
      </Bar>
    )
  )
}
