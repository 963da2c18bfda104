import { Box } from '@chakra-ui/react'
import { SOCIAL_NAMES, type FooterView } from '@vitrina/shared/content/footer-view'
import type { ReactElement } from 'react'
import { createIcon } from '~/ui/icons'

const ICONS = {
  instagram: createIcon(
    'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM16.5 7.5v.1',
  ),
  facebook: createIcon('M7 10v4h3v7h4v-7h3l1-4h-4V8a1 1 0 0 1 1-1h3V3h-3a5 5 0 0 0-5 5v2z'),
  tiktok: createIcon('M10 12a4 4 0 1 0 4 4V4a5 5 0 0 0 5 5'),
  pinterest: createIcon(
    'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 20l3-10M11 14c2 3 5 1 5-3a4 4 0 1 0-7.5 2',
  ),
}

export function SocialLinks({ links }: { links: FooterView['social'] }): ReactElement {
  return (
    <Box display="flex" mt="4" ms="-3" css={{ '&& a': { p: '3' } }}>
      {links.map(({ network, url }) => {
        const Icon = ICONS[network]
        return (
          <a
            key={network}
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={SOCIAL_NAMES[network]}
          >
            <Icon />
          </a>
        )
      })}
    </Box>
  )
}
