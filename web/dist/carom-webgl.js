"use strict";var CaromWebGL=(()=>{var _=Object.defineProperty;var Y=Object.getOwnPropertyDescriptor;var H=Object.getOwnPropertyNames;var V=Object.prototype.hasOwnProperty;var q=(e,t)=>{for(var n in t)_(e,n,{get:t[n],enumerable:!0})},K=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of H(t))!V.call(e,r)&&r!==n&&_(e,r,{get:()=>t[r],enumerable:!(o=Y(t,r))||o.enumerable});return e};var j=e=>K(_({},"__esModule",{value:!0}),e);var pe={};q(pe,{createRenderer:()=>de});var v=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],P="#e6b42266",D=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],M=e=>e?.[Symbol.for("carom.looks")],A=({alive:e},{types:t},n)=>e[n]&&!(t[n]&16);function z({colors:e,types:t,geometries:n},o){let r=e[o];if(r)return r;let s=t[o];if(s)return s&8?P:v[s];let{shape:i}=n[o];return i==="circle"||i==="sphere"?v[0]:D[o%D.length]}var J=({color:e,sensor:t})=>e??(t?P:void 0),U=(e,t)=>e.parts?.flatMap(n=>U(n,J(n)??t).map(o=>({color:o.color,geometry:{
...e,parts:[o.geometry]}})))??[{color:t,geometry:e}],g=L(e=>{let t=U(e);return t.some(({color:n})=>n)?t:null}),Q=4096,S=new Map;function B(e,t){let n=typeof t!="string"||S.get(t);if(n===void 0&&S.size<Q){let{shadowColor:o}=e,[r,s]=["red","blue"].map(i=>(e.shadowColor=i,e.shadowColor=t,e.shadowColor));e.shadowColor=o,S.set(t,n=r===s),n||console.warn(`Carom: ${JSON.stringify(t)} is not a CSS colour, so the default is drawn.`)}return n===!1?v[0]:t}function L(e){let t=new WeakMap;return n=>{let o=t.
get(n);return o===void 0&&t.set(n,o=e(n)),o}}var X="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",Z=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${X}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,ee=`
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == 1.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color * (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,te=`
out vec2 at;
void main() {
  ${X}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,ne=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function W(e,...t){let n=e.createProgram();return t.forEach((o,r)=>{let s=e.createShader(r?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(s,`#version 300 es
precision highp float; precision highp int;${o}`),e.compileShader(s),e.attachShader(n,s)}),e.linkProgram(n),n}function O(e){let t=W(e,Z,ee),n=W(e,te,ne);if(![t,n].every(c=>e.getProgramParameter(c,e.LINK_STATUS)))return null;let o=e.getUniformLocation(t,"scale"),r=Uint16Array.from({length:6*1024},(c,a)=>4*Math.floor(a/6)+[0,1,2,2,1,3][a%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,r,e.STATIC_DRAW);let[s,i]=[0,1].map(()=>{let c=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,c),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),c});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(c,a,l,h){let{width:y,height:f}=e.canvas;e.useProgram(t),e.uniform3f(o,2*l/y,-2*h/f,1/Math.min(l,h)),e.bindTexture(e.TEXTURE_2D,s),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let p=Math.ceil(a/1024);c.fill(0,a*8,p*1024*8);for(let d=0;d<p;d+=2048){let E=Math.min(
p-d,2048),u=c.subarray(d*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,E,0,e.RGBA_INTEGER,e.UNSIGNED_INT,u),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(a,1024),e.UNSIGNED_SHORT,0,E)}},drawLayer(c){e.useProgram(n),e.bindTexture(e.TEXTURE_2D,i),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,c),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var ae=1e-6;function ie(e,t){let n=t.filter(([a,l],h)=>a!==t.at(h-1)?.[0]||l!==t.at(h-1)?.[1]),o=[0,1].map(a=>n.reduce((l,h)=>l+h[a],0)/n.length),r=(a,[l,h])=>{let[[y,f],[p,d]]=[n[a],n[(a+1)%n.length]];return((p-y)*(h-f)-(d-f)*(l-y))/Math.hypot(p-y,d-f)},s=Math.sign(r(0,o)),i=n.reduce((a,l,h)=>Math.min(a,s*r(h,o)),1/0);return!n.every((a,l)=>s*r(l,n[(l+2)%n.length])>-ae*i)||!(i>0)?!1:(n.forEach((a,l)=>e.push(...o,...a,...n[(l+1)%n.length],-i)),!0)}function k(e,t,n,o,r){let{shape:s,width:i,height:c,
radius:a=0,loop:l,cornerRadius:h=0,holes:y}=t,[f,p]=[Math.cos(r),Math.sin(r)],d=({x:u=0,y:m=0})=>[n+f*u-p*m,o+p*u+f*m],E=t.points?.map(d);if(s==="tilemap")return!1;if(s==="polygon")return!h&&!y?.length&&ie(e,E);if(s==="compound")return t.parts.every(u=>k(e,u,...d(u),r+(u.angle??0)));if(s==="circle")e.push(n,o,a,a,0,a,0);else if(E)for(let u=1;u<E.length+(l?1:0);u++){let[[m,w],[T,b]]=[E[u-1],E[u%E.length]],[G,$]=[Math.hypot(T-m,b-w)/2,Math.atan2(b-w,T-m)];e.push((m+T)/2,(w+b)/2,G+a,a,$,a,0)}else{let u=Math.
min(h,i/2,c/2);e.push(n,o,i/2,c/2,r,u,s==="rect"?0:1)}return!0}var C=L(e=>{let t=[];return k(t,e,0,0,0)?Float64Array.from(t):null}),x=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(t,n){let o=this.count++*8;if(o===this.floats.length){let r=new Float32Array(2*o),s=new Uint32Array(r.buffer);s.set(this.integers),Object.assign(this,{floats:r,integers:s})}return this.floats[o+6]=t,this.integers[o+7]=n,o}addCircle({drawX:t,drawY:n},{
radii:o,scales:r},s,i){let c=this.next(0,i),{floats:a}=this;a[c]=t[s]-this.centreX,a[c+1]=n[s]-this.centreY,a[c+2]=a[c+3]=a[c+5]=o[s]*(r[s]??1),a[c+4]=0}addTemplate({drawX:t,drawY:n,drawAngle:o},r,s,i,c=1){let a=t[s]-this.centreX,l=n[s]-this.centreY,h=Math.cos(o[s])*c,y=Math.sin(o[s])*c;for(let f=0;f<r.length;f+=7){let p=r[f+6],d=this.next(p<0?p*c:p,i),{floats:E}=this;for(let m=0;m<(p<0?6:2);m+=2)E[d+m]=a+h*r[f+m]-y*r[f+m+1],E[d+m+1]=l+y*r[f+m]+h*r[f+m+1];if(p<0)continue;let u=r[f+3]?0:2*this.pixel/
2;E[d+2]=r[f+2]*c+u,E[d+3]=r[f+3]*c+u,E[d+4]=r[f+4]+o[s],E[d+5]=r[f+5]*c+u}}};var ce=4,le=1<<18;function F(){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d")}function fe(e,t){e.fillStyle=B(e,t),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${t}, ${t})`);let n=`${e.fillStyle}`,o=n[0]==="#"?n.match(/\w\w/g)?.map(l=>`0x${l}`):n.match(/-?\d[\d.e-]*/g),[r,s,i,c=1]=(o??[]).map(Number),a=n[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(r*a,s*a,i*a,c*255).buffer)[0]}function ue(){let e=F(),t=new Map;return n=>{
let o=t.get(n);return o===void 0&&(t.size===le&&t.clear(),t.set(n,o=fe(e,n))),o}}var N=class{instances=new x;palette=ue();layer=F();layerIsPainted=!1;layerCount=0;begin(t,{background:n="transparent",transform:o,pixel:r}){let{width:s,height:i}=t.canvas,[c,,,a,l,h]=o,y={centreX:(s/2-l)/c,centreY:(i/2-h)/a};Object.assign(this.instances,y,{pixel:r,count:0}),this.layerIsPainted=!1,this.layerCount=0;let f=this.palette(n),[p,d,E,u]=[0,8,16,24].map(m=>(f>>m&255)/255);t.viewport(0,0,t.drawingBufferWidth,
t.drawingBufferHeight),t.clearColor(p*u,d*u,E*u,u),t.clear(t.COLOR_BUFFER_BIT)}openLayer({width:t,height:n}){let{layer:o}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(o.canvas.width!==t||o.canvas.height!==n)&&Object.assign(o.canvas,{width:t,height:n}),o.resetTransform(),o.clearRect(0,0,t,n)),o}flush(t,{transform:n}){let{instances:o}=this;o.count&&t.drawInstances(o.integers,o.count,n[0],n[3]),this.layerIsPainted&&t.drawLayer(this.layer.canvas),o.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({
canvas:t},n,o){let{instances:r}=this,{state:s}=o.world,i=M(o.world),c="",a=0;for(let l=0;l<s.count;l++){if(!A(s,i,l))continue;let h=o.style?.(l);if(!A(s,i,l))continue;let y=h?.fill===void 0?z(i,l):h.fill,f=i.geometries[l],p=f.shape==="circle"?void 0:C(f);if(p===null||typeof y!="string"||h?.stroke||h?.image){o.bodies(this.openLayer(t),l,l+1);continue}this.layerIsPainted&&this.layerCount<ce&&this.flush(n,o),y!==c&&(a=this.palette(c=y));let d=f.parts&&h?.fill===void 0&&g(f);if(d)for(let E of d){let u=C(
E.geometry);r.addTemplate(s,u,l,this.palette(E.color??y),i.scales[l])}else p?r.addTemplate(s,p,l,a,i.scales[l]):r.addCircle(s,i,l,a)}}};function he(e,t){if(!("offsetLeft"in e))return;let{offsetLeft:n,offsetTop:o,clientLeft:r,clientTop:s,clientWidth:i,clientHeight:c}=e;t.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+r}px; top: ${o+s}px;
    width: ${i}px; height: ${c}px`,t.isConnected||e.after(t)}function de(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let t=e,n=t.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let i=t.getContext("2d");if(!i)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:c=>c.paint(i)}}let o=new N,r=o.layer.canvas,
s=n.isContextLost()?null:O(n);return t.addEventListener("webglcontextlost",i=>{i.preventDefault(),s=null}),t.addEventListener("webglcontextrestored",()=>s=O(n)),{canvas:e,get webgl(){return!!s&&!n.isContextLost()},release:()=>r.remove(),render(i){if(!s||n.isContextLost())return o.layerIsPainted=!1,i.paint(o.openLayer(e)),he(e,r);r.isConnected&&r.remove(),o.begin(n,i),i.under?.(o.openLayer(e)),o.addBodies(n,s,i),i.over?.(o.openLayer(e)),o.flush(s,i)}}}return j(pe);})();
