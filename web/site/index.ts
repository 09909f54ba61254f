import '../elements.js';
import { sharedStyles } from '../ui/styles.js';
import { Page } from './page.js';

document.adoptedStyleSheets = sharedStyles.flatMap(({ styleSheet }) => styleSheet ?? []);
customElements.define('ropescope-page', Page);
