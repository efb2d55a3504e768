export { ClusterApiError } from '../json/errors.js';
export { clusterRenderer, renderCluster } from './render-cluster.js';
export type {
  RenderedObject,
  RenderedPart,
  RenderedRole,
  RenderIssue,
  Rendering,
  RenderNote,
  SourceObject,
} from './rendering.js';
