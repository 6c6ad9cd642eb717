import { loadModel } from 'halfspace/model';

onmessage = ({ data }) => loadModel(data).then(postMessage, (error) => postMessage(String(error)));
