import config from '@payload-config'
import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { importMap } from '../importMap.js'

type Props = Pick<Parameters<typeof RootPage>[0], 'params' | 'searchParams'>

export function generateMetadata(props: Props): Promise<Metadata> {
  return generatePageMetadata({ ...props, config })
}

export default function Page(props: Props): Promise<ReactNode> {
  return RootPage({ ...props, config, importMap })
}
