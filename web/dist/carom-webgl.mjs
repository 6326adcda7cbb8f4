var S=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],D="#e6b42266",N=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],P=e=>e?.[Symbol.for("carom.looks")],v=({alive:e},{types:t},n)=>e[n]&&!(t[n]&16);function M({colors:e,types:t,geometries:n},o){let s=e[o];if(s)return s;let r=t[o];if(r)return r&8?D:S[r];let{shape:i}=n[o];return i==="circle"||i==="sphere"?S[0]:N[o%N.length]}var $=({color:e,sensor:t})=>e??(t?D:void 0),z=(e,t)=>e.parts?.flatMap(n=>z(n,$(n)??t).map(o=>({color:o.color,geometry:{
...e,parts:[o.geometry]}})))??[{color:t,geometry:e}],U=A(e=>{let t=z(e);return t.some(({color:n})=>n)?t:null}),Y=4096,_=new Map;function g(e,t){let n=typeof t!="string"||_.get(t);if(n===void 0&&_.size<Y){let{shadowColor:o}=e,[s,r]=["red","blue"].map(i=>(e.shadowColor=i,e.shadowColor=t,e.shadowColor));e.shadowColor=o,_.set(t,n=s===r),n||console.warn(`Carom: ${JSON.stringify(t)} is not a CSS colour, so the default is drawn.`)}return n===!1?S[0]:t}function A(e){let t=new WeakMap;return n=>{let o=t.
get(n);return o===void 0&&t.set(n,o=e(n)),o}}var W="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",H=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${W}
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
}`,V=`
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
}`,q=`
out vec2 at;
void main() {
  ${W}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,K=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function B(e,...t){let n=e.createProgram();return t.forEach((o,s)=>{let r=e.createShader(s?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(r,`#version 300 es
precision highp float; precision highp int;${o}`),e.compileShader(r),e.attachShader(n,r)}),e.linkProgram(n),n}function L(e){let t=B(e,H,V),n=B(e,q,K);if(![t,n].every(c=>e.getProgramParameter(c,e.LINK_STATUS)))return null;let o=e.getUniformLocation(t,"scale"),s=Uint16Array.from({length:6*1024},(c,a)=>4*Math.floor(a/6)+[0,1,2,2,1,3][a%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,s,e.STATIC_DRAW);let[r,i]=[0,1].map(()=>{let c=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,c),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),c});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(c,a,l,h){let{width:y,height:f}=e.canvas;e.useProgram(t),e.uniform3f(o,2*l/y,-2*h/f,1/Math.min(l,h)),e.bindTexture(e.TEXTURE_2D,r),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let p=Math.ceil(a/1024);c.fill(0,a*8,p*1024*8);for(let d=0;d<p;d+=2048){let E=Math.min(
p-d,2048),u=c.subarray(d*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,E,0,e.RGBA_INTEGER,e.UNSIGNED_INT,u),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(a,1024),e.UNSIGNED_SHORT,0,E)}},drawLayer(c){e.useProgram(n),e.bindTexture(e.TEXTURE_2D,i),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,c),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var Z=1e-6;function ee(e,t){let n=t.filter(([a,l],h)=>a!==t.at(h-1)?.[0]||l!==t.at(h-1)?.[1]),o=[0,1].map(a=>n.reduce((l,h)=>l+h[a],0)/n.length),s=(a,[l,h])=>{let[[y,f],[p,d]]=[n[a],n[(a+1)%n.length]];return((p-y)*(h-f)-(d-f)*(l-y))/Math.hypot(p-y,d-f)},r=Math.sign(s(0,o)),i=n.reduce((a,l,h)=>Math.min(a,r*s(h,o)),1/0);return!n.every((a,l)=>r*s(l,n[(l+2)%n.length])>-Z*i)||!(i>0)?!1:(n.forEach((a,l)=>e.push(...o,...a,...n[(l+1)%n.length],-i)),!0)}function X(e,t,n,o,s){let{shape:r,width:i,height:c,
radius:a=0,loop:l,cornerRadius:h=0,holes:y}=t,[f,p]=[Math.cos(s),Math.sin(s)],d=({x:u=0,y:m=0})=>[n+f*u-p*m,o+p*u+f*m],E=t.points?.map(d);if(r==="tilemap")return!1;if(r==="polygon")return!h&&!y?.length&&ee(e,E);if(r==="compound")return t.parts.every(u=>X(e,u,...d(u),s+(u.angle??0)));if(r==="circle")e.push(n,o,a,a,0,a,0);else if(E)for(let u=1;u<E.length+(l?1:0);u++){let[[m,w],[T,b]]=[E[u-1],E[u%E.length]],[F,G]=[Math.hypot(T-m,b-w)/2,Math.atan2(b-w,T-m)];e.push((m+T)/2,(w+b)/2,F+a,a,G,a,0)}else{let u=Math.
min(h,i/2,c/2);e.push(n,o,i/2,c/2,s,u,r==="rect"?0:1)}return!0}var I=A(e=>{let t=[];return X(t,e,0,0,0)?Float64Array.from(t):null}),x=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(t,n){let o=this.count++*8;if(o===this.floats.length){let s=new Float32Array(2*o),r=new Uint32Array(s.buffer);r.set(this.integers),Object.assign(this,{floats:s,integers:r})}return this.floats[o+6]=t,this.integers[o+7]=n,o}addCircle({drawX:t,drawY:n},{
radii:o,scales:s},r,i){let c=this.next(0,i),{floats:a}=this;a[c]=t[r]-this.centreX,a[c+1]=n[r]-this.centreY,a[c+2]=a[c+3]=a[c+5]=o[r]*(s[r]??1),a[c+4]=0}addTemplate({drawX:t,drawY:n,drawAngle:o},s,r,i,c=1){let a=t[r]-this.centreX,l=n[r]-this.centreY,h=Math.cos(o[r])*c,y=Math.sin(o[r])*c;for(let f=0;f<s.length;f+=7){let p=s[f+6],d=this.next(p<0?p*c:p,i),{floats:E}=this;for(let m=0;m<(p<0?6:2);m+=2)E[d+m]=a+h*s[f+m]-y*s[f+m+1],E[d+m+1]=l+y*s[f+m]+h*s[f+m+1];if(p<0)continue;let u=s[f+3]?0:2*this.pixel/
2;E[d+2]=s[f+2]*c+u,E[d+3]=s[f+3]*c+u,E[d+4]=s[f+4]+o[r],E[d+5]=s[f+5]*c+u}}};var te=4,ne=1<<18;function k(){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d")}function oe(e,t){e.fillStyle=g(e,t),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${t}, ${t})`);let n=`${e.fillStyle}`,o=n[0]==="#"?n.match(/\w\w/g)?.map(l=>`0x${l}`):n.match(/-?\d[\d.e-]*/g),[s,r,i,c=1]=(o??[]).map(Number),a=n[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(s*a,r*a,i*a,c*255).buffer)[0]}function re(){let e=k(),t=new Map;return n=>{
let o=t.get(n);return o===void 0&&(t.size===ne&&t.clear(),t.set(n,o=oe(e,n))),o}}var C=class{instances=new x;palette=re();layer=k();layerIsPainted=!1;layerCount=0;begin(t,{background:n="transparent",transform:o,pixel:s}){let{width:r,height:i}=t.canvas,[c,,,a,l,h]=o,y={centreX:(r/2-l)/c,centreY:(i/2-h)/a};Object.assign(this.instances,y,{pixel:s,count:0}),this.layerIsPainted=!1,this.layerCount=0;let f=this.palette(n),[p,d,E,u]=[0,8,16,24].map(m=>(f>>m&255)/255);t.viewport(0,0,t.drawingBufferWidth,
t.drawingBufferHeight),t.clearColor(p*u,d*u,E*u,u),t.clear(t.COLOR_BUFFER_BIT)}openLayer({width:t,height:n}){let{layer:o}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(o.canvas.width!==t||o.canvas.height!==n)&&Object.assign(o.canvas,{width:t,height:n}),o.resetTransform(),o.clearRect(0,0,t,n)),o}flush(t,{transform:n}){let{instances:o}=this;o.count&&t.drawInstances(o.integers,o.count,n[0],n[3]),this.layerIsPainted&&t.drawLayer(this.layer.canvas),o.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({
canvas:t},n,o){let{instances:s}=this,{state:r}=o.world,i=P(o.world),c="",a=0;for(let l=0;l<r.count;l++){if(!v(r,i,l))continue;let h=o.style?.(l);if(!v(r,i,l))continue;let y=h?.fill===void 0?M(i,l):h.fill,f=i.geometries[l],p=f.shape==="circle"?void 0:I(f);if(p===null||typeof y!="string"||h?.stroke||h?.image){o.bodies(this.openLayer(t),l,l+1);continue}this.layerIsPainted&&this.layerCount<te&&this.flush(n,o),y!==c&&(a=this.palette(c=y));let d=f.parts&&h?.fill===void 0&&U(f);if(d)for(let E of d){let u=I(
E.geometry);s.addTemplate(r,u,l,this.palette(E.color??y),i.scales[l])}else p?s.addTemplate(r,p,l,a,i.scales[l]):s.addCircle(r,i,l,a)}}};function se(e,t){if(!("offsetLeft"in e))return;let{offsetLeft:n,offsetTop:o,clientLeft:s,clientTop:r,clientWidth:i,clientHeight:c}=e;t.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+s}px; top: ${o+r}px;
    width: ${i}px; height: ${c}px`,t.isConnected||e.after(t)}function pe(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let t=e,n=t.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let i=t.getContext("2d");if(!i)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:c=>c.paint(i)}}let o=new C,s=o.layer.canvas,
r=n.isContextLost()?null:L(n);return t.addEventListener("webglcontextlost",i=>{i.preventDefault(),r=null}),t.addEventListener("webglcontextrestored",()=>r=L(n)),{canvas:e,get webgl(){return!!r&&!n.isContextLost()},release:()=>s.remove(),render(i){if(!r||n.isContextLost())return o.layerIsPainted=!1,i.paint(o.openLayer(e)),se(e,s);s.isConnected&&s.remove(),o.begin(n,i),i.under?.(o.openLayer(e)),o.addBodies(n,r,i),i.over?.(o.openLayer(e)),o.flush(r,i)}}}export{pe as createRenderer};
